<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" tiledversion="1.8.2" name="rooftops" tilewidth="64" tileheight="64" tilecount="608" columns="32">
 <image source="rooftops.png" width="2048" height="1216" />
 <tile id="0">
  <properties>
   <property name="stamp" value="dome 6" />
   <property name="stamp columns" type="int" value="6" />
   <property name="stamp rows" type="int" value="6" />
   <property name="stamp shadow" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="7">
  <properties>
   <property name="stamp" value="dome 5" />
   <property name="stamp columns" type="int" value="5" />
   <property name="stamp rows" type="int" value="5" />
   <property name="stamp shadow" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="13">
  <properties>
   <property name="stamp" value="dome 4" />
   <property name="stamp columns" type="int" value="4" />
   <property name="stamp rows" type="int" value="4" />
   <property name="stamp shadow" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="18">
  <properties>
   <property name="stamp" value="dome 3" />
   <property name="stamp columns" type="int" value="3" />
   <property name="stamp rows" type="int" value="3" />
   <property name="stamp shadow" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="22">
  <properties>
   <property name="stamp" value="dome 2" />
   <property name="stamp columns" type="int" value="2" />
   <property name="stamp rows" type="int" value="2" />
   <property name="stamp shadow" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="25">
  <properties>
   <property name="stamp" value="cornice" />
   <property name="stamp columns" type="int" value="3" />
   <property name="stamp rows" type="int" value="3" />
  </properties>
 </tile>
 <tile id="28">
  <properties>
   <property name="stamp" value="tile wing north" />
   <property name="stamp columns" type="int" value="2" />
   <property name="stamp rows" type="int" value="2" />
  </properties>
 </tile>
 <tile id="30">
  <properties>
   <property name="stamp" value="tile dormer north" />
   <property name="stamp columns" type="int" value="1" />
   <property name="stamp rows" type="int" value="1" />
  </properties>
 </tile>
 <tile id="31">
  <properties>
   <property name="stamp" value="slate dormer north" />
   <property name="stamp columns" type="int" value="1" />
   <property name="stamp rows" type="int" value="1" />
  </properties>
 </tile>
 <tile id="62">
  <properties>
   <property name="stamp" value="slate wing north" />
   <property name="stamp columns" type="int" value="2" />
   <property name="stamp rows" type="int" value="2" />
  </properties>
 </tile>
 <tile id="92">
  <properties>
   <property name="stamp" value="shingle wing north" />
   <property name="stamp columns" type="int" value="2" />
   <property name="stamp rows" type="int" value="2" />
  </properties>
 </tile>
 <tile id="118">
  <properties>
   <property name="stamp" value="shingle dormer north" />
   <property name="stamp columns" type="int" value="1" />
   <property name="stamp rows" type="int" value="1" />
  </properties>
 </tile>
 <tile id="119">
  <properties>
   <property name="stamp" value="thatch wing north" />
   <property name="stamp columns" type="int" value="2" />
   <property name="stamp rows" type="int" value="2" />
  </properties>
 </tile>
 <tile id="121">
  <properties>
   <property name="stamp" value="thatch dormer north" />
   <property name="stamp columns" type="int" value="1" />
   <property name="stamp rows" type="int" value="1" />
  </properties>
 </tile>
 <tile id="122">
  <properties>
   <property name="stamp" value="old tile wing north" />
   <property name="stamp columns" type="int" value="2" />
   <property name="stamp rows" type="int" value="2" />
  </properties>
 </tile>
 <tile id="126">
  <properties>
   <property name="stamp" value="old tile dormer north" />
   <property name="stamp columns" type="int" value="1" />
   <property name="stamp rows" type="int" value="1" />
  </properties>
 </tile>
 <tile id="127">
  <properties>
   <property name="stamp" value="shake dormer north" />
   <property name="stamp columns" type="int" value="1" />
   <property name="stamp rows" type="int" value="1" />
  </properties>
 </tile>
 <tile id="146">
  <properties>
   <property name="stamp" value="shake wing north" />
   <property name="stamp columns" type="int" value="2" />
   <property name="stamp rows" type="int" value="2" />
  </properties>
 </tile>
 <tile id="148">
  <properties>
   <property name="stamp" value="copper wing north" />
   <property name="stamp columns" type="int" value="2" />
   <property name="stamp rows" type="int" value="2" />
  </properties>
 </tile>
 <tile id="150">
  <properties>
   <property name="stamp" value="copper dormer north" />
   <property name="stamp columns" type="int" value="1" />
   <property name="stamp rows" type="int" value="1" />
  </properties>
 </tile>
 <tile id="153">
  <properties>
   <property name="stamp" value="tile dormer east" />
   <property name="stamp columns" type="int" value="1" />
   <property name="stamp rows" type="int" value="1" />
  </properties>
 </tile>
 <tile id="156">
  <properties>
   <property name="stamp" value="tile wing east" />
   <property name="stamp columns" type="int" value="2" />
   <property name="stamp rows" type="int" value="2" />
  </properties>
 </tile>
 <tile id="158">
  <properties>
   <property name="stamp" value="slate wing east" />
   <property name="stamp columns" type="int" value="2" />
   <property name="stamp rows" type="int" value="2" />
  </properties>
 </tile>
 <tile id="173">
  <properties>
   <property name="stamp" value="pediment 5 north" />
   <property name="stamp columns" type="int" value="5" />
   <property name="stamp rows" type="int" value="2" />
  </properties>
 </tile>
 <tile id="182">
  <properties>
   <property name="stamp" value="pediment 6 north" />
   <property name="stamp columns" type="int" value="6" />
   <property name="stamp rows" type="int" value="2" />
  </properties>
 </tile>
 <tile id="199">
  <properties>
   <property name="stamp" value="slate dormer east" />
   <property name="stamp columns" type="int" value="1" />
   <property name="stamp rows" type="int" value="1" />
  </properties>
 </tile>
 <tile id="200">
  <properties>
   <property name="stamp" value="shingle wing east" />
   <property name="stamp columns" type="int" value="2" />
   <property name="stamp rows" type="int" value="2" />
  </properties>
 </tile>
 <tile id="202">
  <properties>
   <property name="stamp" value="shingle dormer east" />
   <property name="stamp columns" type="int" value="1" />
   <property name="stamp rows" type="int" value="1" />
  </properties>
 </tile>
 <tile id="203">
  <properties>
   <property name="stamp" value="thatch wing east" />
   <property name="stamp columns" type="int" value="2" />
   <property name="stamp rows" type="int" value="2" />
  </properties>
 </tile>
 <tile id="210">
  <properties>
   <property name="stamp" value="thatch dormer east" />
   <property name="stamp columns" type="int" value="1" />
   <property name="stamp rows" type="int" value="1" />
  </properties>
 </tile>
 <tile id="211">
  <properties>
   <property name="stamp" value="old tile wing east" />
   <property name="stamp columns" type="int" value="2" />
   <property name="stamp rows" type="int" value="2" />
  </properties>
 </tile>
 <tile id="213">
  <properties>
   <property name="stamp" value="old tile dormer east" />
   <property name="stamp columns" type="int" value="1" />
   <property name="stamp rows" type="int" value="1" />
  </properties>
 </tile>
 <tile id="220">
  <properties>
   <property name="stamp" value="shake wing east" />
   <property name="stamp columns" type="int" value="2" />
   <property name="stamp rows" type="int" value="2" />
  </properties>
 </tile>
 <tile id="222">
  <properties>
   <property name="stamp" value="shake dormer east" />
   <property name="stamp columns" type="int" value="1" />
   <property name="stamp rows" type="int" value="1" />
  </properties>
 </tile>
 <tile id="223">
  <properties>
   <property name="stamp" value="copper dormer east" />
   <property name="stamp columns" type="int" value="1" />
   <property name="stamp rows" type="int" value="1" />
  </properties>
 </tile>
 <tile id="224">
  <properties>
   <property name="stamp" value="copper wing east" />
   <property name="stamp columns" type="int" value="2" />
   <property name="stamp rows" type="int" value="2" />
  </properties>
 </tile>
 <tile id="226">
  <properties>
   <property name="stamp" value="pediment 5 east" />
   <property name="stamp columns" type="int" value="2" />
   <property name="stamp rows" type="int" value="5" />
  </properties>
 </tile>
 <tile id="228">
  <properties>
   <property name="stamp" value="pediment 6 east" />
   <property name="stamp columns" type="int" value="2" />
   <property name="stamp rows" type="int" value="6" />
  </properties>
 </tile>
 <tile id="230">
  <properties>
   <property name="stamp" value="tile wing south" />
   <property name="stamp columns" type="int" value="2" />
   <property name="stamp rows" type="int" value="2" />
  </properties>
 </tile>
 <tile id="234">
  <properties>
   <property name="stamp" value="tile dormer south" />
   <property name="stamp columns" type="int" value="1" />
   <property name="stamp rows" type="int" value="1" />
  </properties>
 </tile>
 <tile id="237">
  <properties>
   <property name="stamp" value="slate wing south" />
   <property name="stamp columns" type="int" value="2" />
   <property name="stamp rows" type="int" value="2" />
  </properties>
 </tile>
 <tile id="239">
  <properties>
   <property name="stamp" value="slate dormer south" />
   <property name="stamp columns" type="int" value="1" />
   <property name="stamp rows" type="int" value="1" />
  </properties>
 </tile>
 <tile id="240">
  <properties>
   <property name="stamp" value="shingle wing south" />
   <property name="stamp columns" type="int" value="2" />
   <property name="stamp rows" type="int" value="2" />
  </properties>
 </tile>
 <tile id="242">
  <properties>
   <property name="stamp" value="shingle dormer south" />
   <property name="stamp columns" type="int" value="1" />
   <property name="stamp rows" type="int" value="1" />
  </properties>
 </tile>
 <tile id="245">
  <properties>
   <property name="stamp" value="thatch wing south" />
   <property name="stamp columns" type="int" value="2" />
   <property name="stamp rows" type="int" value="2" />
  </properties>
 </tile>
 <tile id="247">
  <properties>
   <property name="stamp" value="thatch dormer south" />
   <property name="stamp columns" type="int" value="1" />
   <property name="stamp rows" type="int" value="1" />
  </properties>
 </tile>
 <tile id="248">
  <properties>
   <property name="stamp" value="old tile wing south" />
   <property name="stamp columns" type="int" value="2" />
   <property name="stamp rows" type="int" value="2" />
  </properties>
 </tile>
 <tile id="250">
  <properties>
   <property name="stamp" value="old tile dormer south" />
   <property name="stamp columns" type="int" value="1" />
   <property name="stamp rows" type="int" value="1" />
  </properties>
 </tile>
 <tile id="251">
  <properties>
   <property name="stamp" value="shake dormer south" />
   <property name="stamp columns" type="int" value="1" />
   <property name="stamp rows" type="int" value="1" />
  </properties>
 </tile>
 <tile id="254">
  <properties>
   <property name="stamp" value="shake wing south" />
   <property name="stamp columns" type="int" value="2" />
   <property name="stamp rows" type="int" value="2" />
  </properties>
 </tile>
 <tile id="264">
  <properties>
   <property name="stamp" value="copper wing south" />
   <property name="stamp columns" type="int" value="2" />
   <property name="stamp rows" type="int" value="2" />
  </properties>
 </tile>
 <tile id="266">
  <properties>
   <property name="stamp" value="copper dormer south" />
   <property name="stamp columns" type="int" value="1" />
   <property name="stamp rows" type="int" value="1" />
  </properties>
 </tile>
 <tile id="267">
  <properties>
   <property name="stamp" value="tile dormer west" />
   <property name="stamp columns" type="int" value="1" />
   <property name="stamp rows" type="int" value="1" />
  </properties>
 </tile>
 <tile id="268">
  <properties>
   <property name="stamp" value="slate dormer west" />
   <property name="stamp columns" type="int" value="1" />
   <property name="stamp rows" type="int" value="1" />
  </properties>
 </tile>
 <tile id="271">
  <properties>
   <property name="stamp" value="shingle dormer west" />
   <property name="stamp columns" type="int" value="1" />
   <property name="stamp rows" type="int" value="1" />
  </properties>
 </tile>
 <tile id="274">
  <properties>
   <property name="stamp" value="thatch dormer west" />
   <property name="stamp columns" type="int" value="1" />
   <property name="stamp rows" type="int" value="1" />
  </properties>
 </tile>
 <tile id="275">
  <properties>
   <property name="stamp" value="old tile dormer west" />
   <property name="stamp columns" type="int" value="1" />
   <property name="stamp rows" type="int" value="1" />
  </properties>
 </tile>
 <tile id="276">
  <properties>
   <property name="stamp" value="shake dormer west" />
   <property name="stamp columns" type="int" value="1" />
   <property name="stamp rows" type="int" value="1" />
  </properties>
 </tile>
 <tile id="279">
  <properties>
   <property name="stamp" value="copper dormer west" />
   <property name="stamp columns" type="int" value="1" />
   <property name="stamp rows" type="int" value="1" />
  </properties>
 </tile>
 <tile id="282">
  <properties>
   <property name="stamp" value="tile wing west" />
   <property name="stamp columns" type="int" value="2" />
   <property name="stamp rows" type="int" value="2" />
  </properties>
 </tile>
 <tile id="284">
  <properties>
   <property name="stamp" value="slate wing west" />
   <property name="stamp columns" type="int" value="2" />
   <property name="stamp rows" type="int" value="2" />
  </properties>
 </tile>
 <tile id="288">
  <properties>
   <property name="stamp" value="shingle wing west" />
   <property name="stamp columns" type="int" value="2" />
   <property name="stamp rows" type="int" value="2" />
  </properties>
 </tile>
 <tile id="294">
  <properties>
   <property name="stamp" value="thatch wing west" />
   <property name="stamp columns" type="int" value="2" />
   <property name="stamp rows" type="int" value="2" />
  </properties>
 </tile>
 <tile id="298">
  <properties>
   <property name="stamp" value="pediment 5 south" />
   <property name="stamp columns" type="int" value="5" />
   <property name="stamp rows" type="int" value="2" />
  </properties>
 </tile>
 <tile id="303">
  <properties>
   <property name="stamp" value="pediment 6 south" />
   <property name="stamp columns" type="int" value="6" />
   <property name="stamp rows" type="int" value="2" />
  </properties>
 </tile>
 <tile id="309">
  <properties>
   <property name="stamp" value="old tile wing west" />
   <property name="stamp columns" type="int" value="2" />
   <property name="stamp rows" type="int" value="2" />
  </properties>
 </tile>
 <tile id="311">
  <properties>
   <property name="stamp" value="shake wing west" />
   <property name="stamp columns" type="int" value="2" />
   <property name="stamp rows" type="int" value="2" />
  </properties>
 </tile>
 <tile id="318">
  <properties>
   <property name="stamp" value="copper wing west" />
   <property name="stamp columns" type="int" value="2" />
   <property name="stamp rows" type="int" value="2" />
  </properties>
 </tile>
 <tile id="328">
  <properties>
   <property name="stamp" value="pediment 5 west" />
   <property name="stamp columns" type="int" value="2" />
   <property name="stamp rows" type="int" value="5" />
  </properties>
 </tile>
 <tile id="345">
  <properties>
   <property name="stamp" value="pediment 6 west" />
   <property name="stamp columns" type="int" value="2" />
   <property name="stamp rows" type="int" value="6" />
  </properties>
 </tile>
</tileset>
